/// Every way to group `n` items, each as the items' group indices. There are Bell(n) of them.
pub fn all_partitions(n: usize) -> Vec<Vec<u32>> {
    let mut partitions: Vec<Vec<u32>> = vec![Vec::new()];
    for _ in 0..n {
        let mut longer = Vec::new();
        for start in &partitions {
            let new_group = start.iter().max().map_or(0, |last| last + 1);
            for group in 0..=new_group {
                longer.push([start.as_slice(), &[group]].concat());
            }
        }
        partitions = longer;
    }
    partitions
}
