"""Alembic runs this file, with the connection that `upgrade` gave it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
