"""What the compiled kernels share: the compiler, vectors, references and the cache."""
