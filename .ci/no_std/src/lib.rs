//! Fails to compile if `gridpuzzle` or a dependency links `std`, whose panic handler would clash
//! with this one.

#![no_std]

pub use gridpuzzle::Grid;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
