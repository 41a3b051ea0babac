// In a language that the judge does not run.
fun main() {}
