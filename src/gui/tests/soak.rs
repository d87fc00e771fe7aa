//! A month at an exhibit, for .ci/soak.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use super::exhibit::{kiosk, receive_visitors};
use super::*;
use crate::gui::markup::PageKind;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// In KiB.
#[derive(Clone, Copy, Debug)]
struct Memory {
    /// Under its cap, the gallery swings by half a megabyte. So the next two leave it out.
    pictures: usize,
    allocated: usize,
    /// This also has the gaps between allocations, and what C libraries hold.
    private: usize,
}

impl Memory {
    fn of(window: &Window) -> Self {
        let (stats, pictures) = (ALLOCATOR.stats(), window.driver.gallery.bytes() / 1024);
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        let private: usize = line.trim().trim_end_matches(" kB").parse().unwrap();
        let allocated = (stats.bytes_allocated - stats.bytes_deallocated) / 1024;
        Self { pictures, allocated: allocated - pictures, private: private - pictures }
    }
}

#[test]
#[ignore = "takes minutes, and needs the process to itself: run .ci/soak"]
fn ten_thousand_visitors_leave_memory_flat() {
    let mut launch = kiosk(1);
    launch.settings.kiosk.sleep_minutes = 4;
    let window = Window::open(launch);
    let (mut sizes, mut pages) = (Vec::new(), Vec::new());
    for thousand in 0..10 {
        pages.extend(receive_visitors(&window, thousand * 1000..(thousand + 1) * 1000));
        let memory = Memory::of(&window);
        println!("{}000 visitors: {memory:?}, {} scores", thousand + 1, window.rows().len());
        sizes.push(memory);
    }
    use PageKind::*;
    for page in [Setup, Play, Watch, Scores, Review, Journey, Riddle] {
        assert!(pages.contains(&page), "nobody reached {page:?}");
    }
    for page in [Players, Sitting, Gradebook] {
        assert!(!pages.contains(&page), "a visitor reached {page:?}");
    }
    let (early, last) = (sizes[1], sizes[9]);
    assert!(sizes.iter().all(|it| it.pictures <= 4 * 800 * 480 * 4 / 1024), "too many pictures");
    assert!(last.allocated <= early.allocated + 256, "allocations grew");
    assert!(last.private <= early.private + 1024, "private memory grew");
}
