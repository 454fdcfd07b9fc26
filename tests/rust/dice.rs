use muster::codemon::{Library, Rand};

fn three(mut rand: Rand) -> [u32; 3] {
    [(); 3].map(|()| rand.draw())
}

#[test]
fn seed_11_gives_each_library_s_values() {
    assert_eq!(three(Rand::default()), [1989311423, 1130649494, 665249397]);
    assert_eq!(three(Rand::new(Library::Macos, 11)), [184877, 959744092, 669281627]);
    assert_eq!(three(Rand::new(Library::Windows, 11)), [74, 27648, 21136]);
    assert_eq!(three(Rand::new(Library::Glibc, 0)), three(Rand::new(Library::Glibc, 1)));
}

#[test]
fn skipping_equals_drawing() {
    for library in [Library::Glibc, Library::Macos, Library::Windows] {
        for seed in [0, 11, i32::MAX as u32, u32::MAX] {
            let mut drawn = Rand::new(library, seed);
            for draws in 0..70_000u64 {
                if draws < 70 || draws % 9973 == 0 {
                    let mut skipped = Rand::new(library, seed);
                    skipped.skip(draws);
                    assert_eq!((skipped.drawn(), three(skipped)), (draws, three(drawn.clone())), "{library:?} {seed}");
                }
                drawn.draw();
            }
        }
    }
}
