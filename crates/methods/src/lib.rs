//! Clustering methods and their data.
