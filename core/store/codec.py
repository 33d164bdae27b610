"""Values as JSON. A field added to a stored class needs a default, or a migration."""

import orjson
from cattrs.strategies import configure_tagged_union

from core.poker import Hand
from core.room.state.news import News
from core.store import hand_record
from core.store.news_tags import TAGS
from core.store.plain_values import converter

codec = converter
codec.register_unstructure_hook(Hand, hand_record.write)
codec.register_structure_hook(Hand, lambda record, _: hand_record.read(record))
configure_tagged_union(News, codec, tag_generator=TAGS.__getitem__)


def dumps(value: object) -> str:
    return codec.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()
