
// Feeds gcj-judge's input to a TopCoder class. Save it as Main.java beside your code:
//   javac SillySudoku.java Main.java && java Main
// If the class is in a package, give its full name as the argument.
class Main {
    // Every type is written in full, since your file may have a Scanner of its own.
    public static void main(java.lang.String[] arguments) throws java.lang.Throwable {
        java.lang.String className = arguments.length > 0 ? arguments[0] : "SillySudoku";
        java.util.Scanner input = new java.util.Scanner(java.lang.System.in);
        // As at TopCoder, what the class prints does not count.
        java.io.PrintStream answers = java.lang.System.out;
        java.lang.System.setOut(java.lang.System.err);

        int boards = input.nextInt();
        for (int number = 1; number <= boards; number++) {
            java.lang.String[] rows = {input.next(), input.next(), input.next(), input.next()};
            answers.println("Case #" + number + ": " + countWays(freshCopy(className), rows));
        }
    }

    static long countWays(java.lang.Class<?> solution, java.lang.String[] rows) throws java.lang.Throwable {
        java.lang.reflect.Constructor<?> create = solution.getDeclaredConstructor();
        java.lang.reflect.Method countWays = solution.getDeclaredMethod("countWays", java.lang.String[].class);
        create.setAccessible(true);
        countWays.setAccessible(true);
        try {
            return ((java.lang.Number) countWays.invoke(create.newInstance(), (java.lang.Object) rows)).longValue();
        } catch (java.lang.reflect.InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    // TopCoder gave each board a fresh process, so solutions need not reset their static fields.
    static java.lang.Class<?> freshCopy(java.lang.String className) throws java.lang.Exception {
        java.lang.Class<?> loaded = java.lang.Class.forName(className, false, Main.class.getClassLoader());
        try {
            java.net.URL home = loaded.getProtectionDomain().getCodeSource().getLocation();
            return new java.net.URLClassLoader(new java.net.URL[] {home}, null).loadClass(className);
        } catch (java.lang.ClassNotFoundException compiledInMemory) {
            return loaded;
        }
    }
}
