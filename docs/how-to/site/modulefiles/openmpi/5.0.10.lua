prepend_path("PATH", "/opt/openmpi/5.0.10/bin")
setenv("UCX_RNDV_THRESH", "8KiB")
