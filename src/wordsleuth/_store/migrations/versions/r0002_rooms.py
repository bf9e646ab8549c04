"""Class rooms and duels."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("long_code", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("lesson", sa.Text, nullable=False),
        sa.Column("course", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.UniqueConstraint("code", name="rooms_by_code"),
    )
    op.create_table(
        "teachers",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    )
    op.create_table(
        "pupils",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("word", sa.Integer, nullable=False),
        sa.Column("ballot", sa.Text, nullable=False),
        sa.Column("vote", sa.Text, nullable=False),
        sa.Column("is_removed", sa.Boolean, nullable=False),
        sa.UniqueConstraint("player", "room", name="pupils_by_player"),
        sa.Index("pupils_by_room", "room"),
    )
    op.create_table(
        "wrong_codes",
        sa.Column("asker", sa.Text, primary_key=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "duels",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("first", sa.Text),
        sa.Column("second", sa.Text),
        sa.Column("first_name", sa.Text, nullable=False),
        sa.Column("second_name", sa.Text, nullable=False),
        sa.Column("strength", sa.Text),
        sa.Column("rematch", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Index("duels_by_first", "first"),
        sa.Index("duels_by_second", "second"),
    )
