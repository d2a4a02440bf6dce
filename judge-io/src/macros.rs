//! proconio's grammar. Rules that start with `@` are internal, and carry the reader's name.

/// Reads values into new variables: `input! { [from SOURCE,] [mut] PATTERN: KIND, ... }`.
///
/// | kind | reads |
/// |---|---|
/// | `T` | a word, as any `FromStr` type or a [marker](crate::marker) |
/// | `T in RANGE` | the same, refused outside the range (not in proconio) |
/// | `[KIND; LEN]` | a `Vec` of that length, which grows only as values arrive |
/// | `[KIND]` | a length, then a `Vec` |
/// | `(KIND, ...)` | a tuple |
/// | `with VALUE` | what the [`RuntimeReadable`](crate::source::RuntimeReadable) value reads |
///
/// ```
/// use judge_io::{Reader, input, marker::Usize1};
/// input! {
///     from Reader::from("3 2  1 2 0.5  2 3 1.5"),
///     n: usize in 1..=10,
///     edges: [(Usize1 in 1..=n, Usize1 in 1..=n, f64)],
/// }
/// assert_eq!(edges, [(0, 1, 0.5), (1, 2, 1.5)]);
/// ```
#[macro_export]
macro_rules! input {
    (@$reader:ident []) => {};
    (@$reader:ident [] mut $($rest:tt)*) => {
        $crate::input!(@$reader [mut] $($rest)*);
    };
    (@$reader:ident [$($mut:tt)?] $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        $reader.name = concat!("`", stringify!($name), "`");
        let $($mut)? $name = $crate::read_value!(@$reader $kind);
        $crate::input!(@$reader [] $($($rest)*)?);
    };
    // A kind of several tokens is wrapped into one, for the rule above.
    (@$reader:ident $mut:tt $name:tt: $kind:ident in $range:expr $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: {$kind in $range} $(, $($rest)*)?);
    };
    (@$reader:ident $mut:tt $name:tt: with $value:expr $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: {with $value} $(, $($rest)*)?);
    };
    (@$reader:ident $mut:tt $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: $kind $(, $($rest)*)?);
    };
    (@$reader:ident $mut:tt $($rest:tt)*) => {
        compile_error!(concat!("expected `name: kind`, found `", stringify!($($rest)*), "`"));
    };
    (from $source:expr, $($rest:tt)*) => {
        let mut source = $source;
        let reader = $crate::source::Source::reader(&mut source);
        $crate::input!(@reader [] $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut reader = $crate::stdin();
        $crate::input!(@reader [] $($rest)*);
        drop(reader);
    };
}

/// Reads one value of any kind that [`input!`] takes: `read_value!([from SOURCE,] KIND)`.
///
/// ```
/// let source = judge_io::Reader::from("7 x");
/// assert_eq!(judge_io::read_value!(from source, (u8, char)), (7, 'x'));
/// ```
#[macro_export]
macro_rules! read_value {
    (@$reader:ident {$($kind:tt)*}) => {
        $crate::read_value!(@$reader $($kind)*)
    };
    (@$reader:ident [$kind:tt; $len:expr]) => {{
        let mut values = Vec::new();
        for _ in 0..$len {
            values.push($crate::read_value!(@$reader $kind));
        }
        values
    }};
    (@$reader:ident [$kind:tt]) => {
        $crate::read_value!(@$reader [$kind; $crate::read_value!(@$reader usize)])
    };
    (@$reader:ident [$kind:ident in $range:expr $(; $len:expr)?]) => {
        $crate::read_value!(@$reader [{$kind in $range} $(; $len)?])
    };
    (@$reader:ident [$kind:ty $(; $len:expr)?]) => {
        $crate::read_value!(@$reader [$kind $(; $len)?])
    };
    // A tuple moves token by token into `[finished kinds] [current kind]`.
    (@$reader:ident ($($kinds:tt)*)) => {
        $crate::read_value!(@$reader @[] [] $($kinds)*)
    };
    (@$reader:ident @[$($done:tt)*] []) => {
        ($($crate::read_value!(@$reader $done),)*)
    };
    (@$reader:ident @[$($done:tt)*] [$($kind:tt)*] $(, $($rest:tt)*)?) => {
        $crate::read_value!(@$reader @[$($done)* {$($kind)*}] [] $($($rest)*)?)
    };
    (@$reader:ident @$done:tt [$($kind:tt)*] $next:tt $($rest:tt)*) => {
        $crate::read_value!(@$reader @$done [$($kind)* $next] $($rest)*)
    };
    (@$reader:ident $kind:ident in $range:expr) => {{
        #[allow(unused_imports)]
        use $crate::InRange as _;
        $crate::Kind::<$kind>::within(&mut *$reader, $range)
    }};
    (@$reader:ident with $value:expr) => {
        $crate::source::RuntimeReadable::read($value, &mut *$reader)
    };
    (@$reader:ident $kind:ty) => {{
        #[allow(unused_imports)]
        use $crate::source::Readable as _;
        $crate::Kind::<$kind>::read(&mut *$reader)
    }};
    (@$reader:ident $($kind:tt)*) => {
        compile_error!(concat!("`", stringify!($($kind)*), "` is not a kind that can be read"))
    };
    (from $source:expr, $($kind:tt)*) => {{
        let mut source = $source;
        let reader = $crate::source::Source::reader(&mut source);
        reader.name = "a value";
        $crate::read_value!(@reader $($kind)*)
    }};
    ($($kind:tt)*) => {{
        let mut reader = $crate::stdin();
        $crate::read_value!(from &mut *reader, $($kind)*)
    }};
}

/// proconio's name for [`input!`] on input that is all there at the start.
#[macro_export]
macro_rules! input_once {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

/// proconio's name for [`input!`] with an interactive judge.
#[macro_export]
macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

/// proconio's name for [`read_value!`] on input that is all there at the start.
#[macro_export]
macro_rules! read_value_once {
    ($($rest:tt)*) => { $crate::read_value!($($rest)*) };
}

/// proconio's name for [`read_value!`] with an interactive judge.
#[macro_export]
macro_rules! read_value_interactive {
    ($($rest:tt)*) => { $crate::read_value!($($rest)*) };
}
