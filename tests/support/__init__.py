"""What the tests, the benchmarks and `make kafka` share: real servers, inputs and the command."""
