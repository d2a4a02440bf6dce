fn main() {
    println!("cargo:rustc-cfg=plain_io");
}
