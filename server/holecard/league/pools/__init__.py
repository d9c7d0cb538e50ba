"""Where blocks are played: in this process, in a worker for each core, or on a Dask cluster."""
