# Ann's work goes here.
