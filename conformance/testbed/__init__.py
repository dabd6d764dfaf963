"""Runs real Open MPI between two network namespaces and compares what it does with what btlsim predicts."""
