
// Feeds gcj-judge's input to a TopCoder class. Save it as Main.java beside your code:
//   javac SillySudoku.java Main.java && java Main
class Main {
    public static void main(String[] arguments) throws Exception {
        java.util.Scanner input = new java.util.Scanner(System.in);
        int boards = input.nextInt();
        for (int number = 1; number <= boards; number++) {
            String[] rows = {input.next(), input.next(), input.next(), input.next()};
            Class<?> solution = freshCopy();
            java.lang.reflect.Constructor<?> create = solution.getDeclaredConstructor();
            java.lang.reflect.Method countWays = solution.getDeclaredMethod("countWays", String[].class);
            create.setAccessible(true);
            countWays.setAccessible(true);
            Object ways = countWays.invoke(create.newInstance(), (Object) rows);
            System.out.println("Case #" + number + ": " + ways);
        }
    }

    // TopCoder gave each board a fresh process, so solutions need not reset their static fields.
    static Class<?> freshCopy() {
        try {
            java.net.URL home = SillySudoku.class.getProtectionDomain().getCodeSource().getLocation();
            return new java.net.URLClassLoader(new java.net.URL[] {home}, null).loadClass("SillySudoku");
        } catch (ClassNotFoundException compiledInMemory) {
            return SillySudoku.class;
        }
    }
}
