//! A vault in which each key, a small letter, opens the door that is its capital.

use std::collections::BTreeSet;

use gridpuzzle::Grid;

const VAULT: &str = "
c.B.@.A.b
####.####
a....####";

/// The fewest steps that fetch every key, and the order in which they do.
fn collect_keys(vault: &Grid<char>) -> Option<(u64, String)> {
    let moves = |pos, keys: BTreeSet<char>| {
        vault.neighbours4(pos).filter_map(move |to| {
            let mut keys = keys.clone();
            match vault[to] {
                '#' => return None,
                door @ 'A'..='Z' if !keys.contains(&door.to_ascii_lowercase()) => return None,
                key @ 'a'..='z' => _ = keys.insert(key),
                _ => {}
            }
            Some((to, keys, 1))
        })
    };
    let (start, all) = (vault.find(|&c| c == '@')?, vault.count(char::is_ascii_lowercase));
    let mut search = vault.explore([(start, BTreeSet::new())], moves);
    let end = search.find(|reached| reached.state.len() == all)?;

    let mut path = search.path_to(end.pos, &end.state)?;
    path.dedup_by_key(|(_, keys)| keys.len());
    Some((end.cost, path[1..].iter().map(|&(pos, _)| vault[pos]).collect()))
}

#[test]
fn the_doors_set_the_order() {
    assert_eq!(collect_keys(&VAULT.parse().unwrap()), Some((24, "abc".to_owned())));
}

#[test]
fn a_key_behind_its_own_door_is_out_of_reach() {
    assert_eq!(collect_keys(&"@.A.a".parse().unwrap()), None);
}
