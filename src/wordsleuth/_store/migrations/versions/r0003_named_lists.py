"""Lists that have a name, can be edited and do not expire; and rounds of practice."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    with op.batch_alter_table("lists") as lists:
        lists.alter_column("expires_at", existing_type=sa.Double, nullable=True)
        lists.add_column(sa.Column("name", sa.Text))
        lists.add_column(sa.Column("key", sa.Text))
        lists.add_column(sa.Column("editable", sa.Text))
        lists.add_column(sa.Column("size", sa.Integer))
        lists.add_column(sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.add_column("pupils", sa.Column("rounds", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "list_keepers",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("list", sa.Text, sa.ForeignKey("lists.id", ondelete="CASCADE"), primary_key=True),
    )
