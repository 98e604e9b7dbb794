//! Nim arithmetic against published values, the field laws and the `nimber` crate.

use enigmi_flip::Nimber;
use nimber::FiniteNimber;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn published_values() {
    for (a, b, product) in [
        (24, 17, 128),
        (16, 255, 2),
        (3141, 5926, 14994),
        (u64::MAX, u64::MAX, 11290409524105353207),
    ] {
        assert_eq!(Nimber(a) * Nimber(b), Nimber(product));
    }
    // OEIS A051917.
    let inverses = [
        1, 3, 2, 15, 12, 9, 11, 10, 6, 8, 7, 5, 14, 13, 4, 170, 160, 109,
    ];
    for (a, inverse) in (1..).zip(inverses) {
        assert_eq!(Nimber(a).inverse(), Some(Nimber(inverse)));
    }
    assert_eq!(Nimber(0).inverse(), None);
    assert_eq!(Nimber(0).pow(0), Nimber(1));
    assert_eq!(Nimber(0).pow(5), Nimber(0));
}

fn of_any_width() -> impl Strategy<Value = Nimber> {
    (any::<u64>(), 0..64_u32).prop_map(|(bits, shift)| Nimber(bits >> shift))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn field_laws(a in of_any_width(), b in of_any_width(), c in of_any_width(), power: u32) {
        prop_assert_eq!(a * b, b * a);
        prop_assert_eq!((a * b) * c, a * (b * c));
        prop_assert_eq!(a * (b + c), a * b + a * c);
        prop_assert_eq!(a * Nimber(1), a);
        prop_assert_eq!((a * b).checked_div(b), (b != Nimber::ZERO).then_some(a));
        prop_assert_eq!((a * a).sqrt(), a);
        prop_assert_eq!(a.pow(power.into()) * a, a.pow(u64::from(power) + 1));
    }

    #[test]
    fn products_match_the_nimber_crate(a: u64, b in of_any_width()) {
        prop_assert_eq!(FiniteNimber::from((Nimber(a) * b).0), FiniteNimber::from(a) * FiniteNimber::from(b.0));
    }
}
