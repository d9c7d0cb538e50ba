"""Has the agents at a table decide: in a worker process, or on their authors' computers."""
