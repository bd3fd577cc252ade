//! The serde forms, which saved files depend on.

use std::fmt::Debug;

use gridpuzzle::{Direction, Grid, Offset, Pos, Rect};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_str, to_string};

use crate::model::{numbered, size, small_grids};

#[track_caller]
fn assert_saved_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, json: &str) {
    assert_eq!(to_string(value).unwrap(), json);
    assert_eq!(&from_str::<T>(json).unwrap(), value);
}

#[test]
fn the_forms_are_fixed() {
    assert_saved_as(&numbered(2, 3), r#"{"height":2,"width":3,"cells":[0,1,2,3,4,5]}"#);
    assert_saved_as(&Pos::new(1, 2), r#"{"row":1,"col":2}"#);
    assert_saved_as(&Offset::new(-1, 2), r#"{"rows":-1,"cols":2}"#);
    let rect = Rect::new(Pos::new(1, 2), 3, 4);
    assert_saved_as(&rect, r#"{"top_left":{"row":1,"col":2},"height":3,"width":4}"#);
    let compass = r#"["Up","UpRight","Right","DownRight","Down","DownLeft","Left","UpLeft"]"#;
    assert_saved_as(&Direction::EIGHT, compass);
}

#[test]
fn every_shape_comes_back() {
    for grid in small_grids() {
        assert_eq!(from_str::<Grid<usize>>(&to_string(&grid).unwrap()).unwrap(), grid);
    }
    let json = format!(r#"{{"height":{},"width":0,"cells":[]}}"#, usize::MAX);
    assert_eq!(size(&from_str::<Grid<u8>>(&json).unwrap()), (usize::MAX, 0));
}

#[test]
fn a_wrong_shape_is_refused() {
    for (height, width, found) in [(2, 2, 3), (2, 2, 5), (0, 1, 1), (usize::MAX / 2 + 1, 2, 0)] {
        let json = format!(r#"{{"height":{height},"width":{width},"cells":{:?}}}"#, vec![0; found]);
        let message = from_str::<Grid<u8>>(&json).unwrap_err().to_string();
        let expected = format!("a {height}x{width} grid cannot be made of {found} cells");
        assert!(message.starts_with(&expected), "{message}");
    }
    assert!(from_str::<Grid<u8>>(r#"{"width":1,"cells":[0]}"#).is_err());
}
