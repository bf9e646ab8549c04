"""Word pools, puzzles, games and players' own lists."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "pools",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("packed", sa.Text, nullable=False),
    )
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("likely", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("dictionary", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double),
        sa.Index("puzzles_by_owner", "owner"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("puzzle", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("cost", sa.Integer, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("likely", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("dictionary", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("choices", sa.Text, nullable=False),
        sa.Column("marks", sa.Text, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("moved_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double),
        sa.UniqueConstraint("player", "key", name="games_by_player"),
        sa.Index("games_by_puzzle", "puzzle"),
    )
    op.create_table(
        "lists",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("alphabet", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("packed", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Index("lists_by_owner", "owner"),
    )
