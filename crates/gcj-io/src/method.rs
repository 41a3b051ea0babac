//! How a problem declares its methods.

/// A method as the command line offers it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MethodInfo<M> {
    /// The method itself.
    pub method: M,
    /// Its name after `--method`.
    pub name: &'static str,
    /// What it does, and how far it reaches.
    pub summary: &'static str,
    /// Its cost, such as `O(NM)`. It is empty if the summary says that too.
    #[doc(hidden)]
    pub complexity: &'static str,
    /// The largest [`size`](crate::Problem::size) of a case that it answers in about a tenth of a
    /// second. Plain `cargo xtask verify` and the growth benchmarks stop there.
    #[doc(hidden)]
    pub quick_size: usize,
}

impl<M> MethodInfo<M> {
    /// Takes the fields in their order.
    pub const fn new(method: M, name: &'static str, summary: &'static str) -> Self {
        Self { method, name, summary, complexity: "", quick_size: usize::MAX }
    }

    #[doc(hidden)]
    pub const fn with_cost(mut self, complexity: &'static str, quick_size: usize) -> Self {
        self.complexity = complexity;
        self.quick_size = quick_size;
        self
    }
}

/// Declares a problem's `enum Method`, and `ALL`, its list of [`MethodInfo`], from one table, so
/// that no method can be missing from the list. The first method is the default.
///
/// ```
/// gcj_io::methods! {
///     /// Uses the formula n(n + 1)/2.
///     Formula { name: "formula", summary: "multiplies", complexity: "O(1)", quick_size: 1 << 30 }
///     /// Adds the numbers one by one.
///     Add { name: "add", summary: "adds", complexity: "O(n)", quick_size: 1 << 20 }
/// }
///
/// assert_eq!(Method::default(), Method::Formula);
/// assert_eq!((ALL[1].method, ALL[1].name), (Method::Add, "add"));
/// ```
///
/// Only the order chooses the default, so `#[default]` does not compile:
///
/// ```compile_fail
/// gcj_io::methods! {
///     #[default]
///     Add { name: "add", summary: "adds", complexity: "O(n)", quick_size: 1 << 20 }
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! methods {
    ($(
        $(#[$doc:meta])*
        $variant:ident {
            name: $name:literal,
            summary: $summary:expr,
            complexity: $complexity:literal,
            quick_size: $quick_size:expr $(,)?
        }
    )+) => {
        /// A way to solve the problem. All give the same answers, and the first is the default.
        /// The program's `--help` says what each costs and how far it reaches.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Method {
            $($(#[$doc])* $variant,)+
        }

        pub(crate) const ALL: &[$crate::MethodInfo<Method>] = &[$(
            $crate::MethodInfo::new(Method::$variant, $name, $summary)
                .with_cost($complexity, $quick_size),
        )+];

        impl Default for Method {
            fn default() -> Self {
                ALL[0].method
            }
        }
    };
}

/// Fails to compile unless the first entry of [`methods!`] is the method of the module `$method`,
/// and `$exported` is that module's `solve`. A run by the default method calls that function
/// directly, so any other would run under the default's name.
///
/// ```
/// # mod formula { pub fn solve(n: u64) -> u64 { n * (n + 1) / 2 } }
/// gcj_io::methods! {
///     Formula { name: "formula", summary: "multiplies", complexity: "O(1)", quick_size: 1 << 30 }
/// }
/// use formula::solve;
/// gcj_io::assert_default_method!(formula, solve);
/// ```
///
/// Exporting another method's `solve` does not compile:
///
/// ```compile_fail,E0308
/// # mod formula { pub fn solve(n: u64) -> u64 { n * (n + 1) / 2 } }
/// # mod add { pub fn solve(n: u64) -> u64 { (1..=n).sum() } }
/// gcj_io::methods! {
///     Formula { name: "formula", summary: "multiplies", complexity: "O(1)", quick_size: 1 << 30 }
/// }
/// use add::solve;
/// gcj_io::assert_default_method!(formula, solve);
/// ```
///
/// Nor does another first entry:
///
/// ```compile_fail,E0080
/// # mod formula { pub fn solve(n: u64) -> u64 { n * (n + 1) / 2 } }
/// gcj_io::methods! {
///     Add { name: "add", summary: "adds", complexity: "O(n)", quick_size: 1 << 20 }
/// }
/// use formula::solve;
/// gcj_io::assert_default_method!(formula, solve);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! assert_default_method {
    ($method:ident, $exported:path) => {
        const _: () = {
            // Unlike `==`, this comparison of strings can run at compile time.
            assert!(
                ALL[0].name.eq_ignore_ascii_case(stringify!($method)),
                "to change the default method, also change this line and the `solve` in lib.rs"
            );
            // In Rust each function has a type of its own, so two functions never fit one `F`.
            const fn lib_rs_must_export_the_default<F: Copy>(_default: F, _exported: F) {}
            lib_rs_must_export_the_default($method::solve, $exported);
        };
    };
}
