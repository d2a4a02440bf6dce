//! proconio's grammar. Rules that start with `@` are internal. They carry the expression that gets
//! the reader, which is got anew for each value, since a length or a range may itself read.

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
    (@$reader:tt []) => {};
    (@$reader:tt [] mut $($rest:tt)*) => {
        $crate::input!(@$reader [mut] $($rest)*);
    };
    (@$reader:tt [$($mut:tt)?] $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::read_value!(@($reader concat!("`", stringify!($name), "`")) $kind);
        $crate::input!(@$reader [] $($($rest)*)?);
    };
    // A kind of several tokens is wrapped into one, for the rule above.
    (@$reader:tt $mut:tt $name:tt: $kind:ident in $range:expr $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: {$kind in $range} $(, $($rest)*)?);
    };
    (@$reader:tt $mut:tt $name:tt: with $value:expr $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: {with $value} $(, $($rest)*)?);
    };
    (@$reader:tt $mut:tt $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: $kind $(, $($rest)*)?);
    };
    (@$reader:tt $mut:tt $($rest:tt)*) => {
        compile_error!(concat!("expected `name: kind`, found `", stringify!($($rest)*), "`"));
    };
    (from $source:expr, $($rest:tt)*) => {
        let mut source = $source;
        $crate::input!(@($crate::source::Source::reader(&mut source)) [] $($rest)*);
    };
    ($($rest:tt)*) => {
        let turn = $crate::Turn::take();
        $crate::input!(@(turn.reader()) [] $($rest)*);
        ::std::mem::drop(turn);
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
    (@(($get:expr) $name:expr) @call $read:expr $(, $argument:expr)?) => {{
        let reader = &mut *$get;
        reader.name = $name;
        $read(reader $(, $argument)?)
    }};
    (@$reader:tt {$($kind:tt)*}) => {
        $crate::read_value!(@$reader $($kind)*)
    };
    (@$reader:tt [$kind:ident; $len:expr]) => {{
        #[allow(unused_imports)]
        use $crate::Many as _;
        let (count, _) = (0..$len).size_hint();
        $crate::read_value!(@$reader @call $crate::Kind::<$kind>::read_many, count)
    }};
    (@$reader:tt [$kind:tt; $len:expr]) => {{
        let mut values = Vec::new();
        for _ in 0..$len {
            values.push($crate::read_value!(@$reader $kind));
        }
        values
    }};
    (@$reader:tt [$kind:tt]) => {{
        let len = $crate::read_value!(@$reader usize);
        $crate::read_value!(@$reader [$kind; len])
    }};
    (@$reader:tt [$kind:ident in $range:expr $(; $len:expr)?]) => {
        $crate::read_value!(@$reader [{$kind in $range} $(; $len)?])
    };
    (@$reader:tt [$kind:ty $(; $len:expr)?]) => {
        $crate::read_value!(@$reader [$kind $(; $len)?])
    };
    // A tuple moves token by token into `[finished kinds] [current kind]`.
    (@$reader:tt ($($kinds:tt)*)) => {
        $crate::read_value!(@$reader @[] [] $($kinds)*)
    };
    (@$reader:tt @[$($done:tt)*] []) => {
        ($($crate::read_value!(@$reader $done),)*)
    };
    (@$reader:tt @[$($done:tt)*] [$($kind:tt)*] $(, $($rest:tt)*)?) => {
        $crate::read_value!(@$reader @[$($done)* {$($kind)*}] [] $($($rest)*)?)
    };
    (@$reader:tt @$done:tt [$($kind:tt)*] $next:tt $($rest:tt)*) => {
        $crate::read_value!(@$reader @$done [$($kind)* $next] $($rest)*)
    };
    (@$reader:tt $kind:ident in $range:expr) => {{
        #[allow(unused_imports)]
        use $crate::InRange as _;
        let range = $range;
        $crate::read_value!(@$reader @call $crate::Kind::<$kind>::within, range)
    }};
    (@$reader:tt with $value:expr) => {
        match $value {
            value => $crate::read_value!(@$reader @call $crate::read_with, value),
        }
    };
    (@$reader:tt $kind:ty) => {{
        #[allow(unused_imports)]
        use $crate::source::Readable as _;
        $crate::read_value!(@$reader @call $crate::Kind::<$kind>::read)
    }};
    (@$reader:tt $($kind:tt)*) => {
        compile_error!(concat!("`", stringify!($($kind)*), "` is not a kind that can be read"))
    };
    (from $source:expr, $($kind:tt)*) => {{
        let mut source = $source;
        $crate::read_value!(@(($crate::source::Source::reader(&mut source)) "a value") $($kind)*)
    }};
    ($($kind:tt)*) => {{
        let turn = $crate::Turn::take();
        $crate::read_value!(@((turn.reader()) "a value") $($kind)*)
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
