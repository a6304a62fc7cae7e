//! Files whose columns or cells could be read in two ways.

use crate::files::{chosen, fixture};
use crate::{FIXTURE, agreeing, assert_all, files, files_with, paste, upload};
use ari_lab::messages::labels::{Choices, Source};

#[test]
fn columns_that_belong_together_are_preferred() {
    let cases = [
        ("Item,Rater 1,Rater 2,Agree?\n", "{i},{t},{t},yes\n", ["Rater 1", "Rater 2"]),
        ("Side,Judge1,Judge2\n", "L{c},{t},{t}\n", ["Judge1", "Judge2"]),
        ("site,y1,y1_pred\n", "L{c},{t},{c}\n", ["y1", "y1_pred"]),
        ("Interview,Anna,Ben\n", "{c},{t},{t}\n", ["Anna", "Ben"]),
        ("condition,leiden,louvain\n", "{t},{c},1{c}\n", ["leiden", "louvain"]),
        ("degree,conference,community\n", "{c},{t},{c}\n", ["conference", "community"]),
    ];
    for (header, line, expected) in cases {
        assert_eq!(chosen(&[&fixture(header, line)]), expected);
    }
}

#[test]
fn a_guess_among_columns_is_confirmed_unless_the_user_chose() {
    for text in [fixture("", "{t},{c},0\n"), fixture("port,cluster,survived\n", "{t},{c},1\n")] {
        assert!(files(&[&text]).summary().contains("are a guess"), "{text}");
        assert_eq!(agreeing(&Source::Files, &[upload(text.as_bytes())]).summary(), FIXTURE);
        assert_eq!(
            files_with(Choices { cluster_column: Some(1), ..Choices::default() }, &[&text]).summary(),
            FIXTURE
        );
    }
    for header in ["port,kmeans,dbscan\n", "port,kmeans,batch\n", "species,kmeans,port\n"] {
        assert_eq!(files(&[fixture(header, "{t},{c},1{c}\n")]).summary(), FIXTURE, "{header}");
    }
}

#[test]
fn rows_that_may_not_line_up_are_not_scored_unasked() {
    let both = fixture("id,species,cluster\n", "c{i},{t},{c}\n");
    let cases = [
        (vec![both.clone(), both], "Both files have “species” and “cluster”"),
        (
            vec![
                "subject,trial,truth\n1,1,x\n1,2,y\n2,1,x\n2,2,y\n".into(),
                "subject,trial,cluster\n1,1,0\n2,1,0\n1,2,1\n2,2,1\n".into(),
            ],
            "may be in different orders",
        ),
        (
            vec!["Sample,Class,,Sample,Cluster\ns1,x,,s1,0\ns2,x,,s3,1\ns3,y,,s2,0\ns4,y,,s4,1\n".into()],
            "two tables side by side",
        ),
        (vec![fixture("item,rater,label\n", "{i},A,{t}\n{i},B,{t}\n")], "one for each “rater”"),
    ];
    assert_all(cases.iter().map(|(contents, expected)| (*expected, files(contents), *expected)));
}

#[test]
fn an_answer_gives_the_clean_file_s_score() {
    let cases: [&[&str]; 5] = [
        &["a,b,c,d,e,f,g,h\n0,0,0,1,1,1,2,2\n0,0,1,1,2,2,3,3\n"],
        &[",0,1,2,3,4,5,6,7\ntrue,0,0,0,1,1,1,2,2\npred,0,0,1,1,2,2,3,3\n"],
        &["type,cluster\nx,0\n,0\n,1\ny,1\n,2\n,2\nz,3\n,3\n"],
        &["type,cluster\nx,0\nx,0\nx,1\ny,1\n?,1\ny,2\ny,2\nz,3\nz,3\nz,.\n"],
        &["type\nx\nx\nx\ny\ny\ny\nz\nz\n", "0\n0\n0\n1\n1\n2\n2\n3\n3\n"],
    ];
    assert_all(cases.map(|texts| {
        let uploads: Vec<_> = texts.iter().map(|text| upload(text.as_bytes())).collect();
        (texts[0], agreeing(&Source::Files, &uploads), FIXTURE)
    }));
}

#[test]
fn a_dash_beside_a_plus_is_a_label() {
    assert_eq!(paste("+ + - -", "a a b b").summary(), "1 of 4");
    assert!(paste("+ + - ?", "a a b b").summary().contains("“?”"));
}
