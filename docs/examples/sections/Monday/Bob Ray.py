# Bob's work goes here.
