"""What people call the columns of a word list, in the supported languages."""

import re

from wordsleuth._words.languages import ENGLISH, LANGUAGES

_NAMES = {
    "word": """word, words, term, terms, vocabulary, vocab, spelling, spellings, secret, secrets,
        phrase, phrases, front, answer, answers, solution, solutions, lemma, headword,
        correct answer, infinitive, infinitiv, infinitif, infinitivo, singular,
        expression, idiom, palabra,
        palabras, término, vocabulario, mot, mots, terme, vocabulaire, wort, wörter, begriff,
        vokabel, vokabeln, lernwörter, lösung, parola, parole, termine, palavra, palavras, termo,
        woord, woorden, słowo, słowa, wyraz, hasło, ord, glosor, sana, sanat, kelime, kelimeler,
        sözcük, слово, слова, термин, λέξη, λέξεις, từ mới, từ vựng, slovo, slovíčko,
        szó, cuvânt, kata, kosakata, 单词, 單字, 単語, 단어""",
    "hint": """hint, hints, clue, clues, definition, definitions, def, meaning, meanings,
        translation, description, back, question, explanation, gloss, pista, definición,
        significado, traducción, indice, sens, traduction, hinweis, tipp, bedeutung, übersetzung,
        erklärung, indizio, suggerimento, definizione, significato, traduzione, dica, definição,
        tradução, aanwijzing, betekenis, vertaling, omschrijving, podpowiedź, wskazówka, definicja,
        znaczenie, tłumaczenie, ledtråd, betydelse, översättning, vihje, merkitys, käännös, ipucu,
        anlam, tanım, подсказка, значение, перевод, определение, підказка, υπόδειξη, βοήθεια,
        ορισμός, σημασία, μετάφραση, nghĩa, nghĩa của từ, překlad, význam, jelentés, arti,
        переклад, 释义, 意思, 意味, 뜻""",
    "other": """id, no, nr, number, index, rank, count, frequency, freq, length, level, difficulty,
        category, topic, theme, tags, pos, part of speech, type, week, unit, lesson, grade, date,
        example, sentence, example sentence, note, notes, comment, gender, article, plural, genre,
        nature, niveau, catégorie, semaine, exemple, numéro, género, artículo, nivel, ejemplo,
        artikel, genus, wortart, beispiel, nummer, pronunciation, ipa, phonetic, phonetics,
        transcription, aussprache, lektion, транскрипция, phiên âm, stt""",
}
_LIST_WORDS = {
    *("list", "words", "spelling", "vocabulary", "liste", "mots", "vocabulaire"),
    *("lista", "palabras", "vocabulario", "vokabeln", "wortschatz"),
}
_LANGUAGE_NAMES = {
    "en": """eng, inglés, anglais, englisch, inglese, engels, angielski, engelsk, engelska,
        ingilizce, anglicky, englanti, angol, английский""",
    "es": "spa, esp, castellano, espagnol, spanisch, spagnolo, spaans",
    "fr": "fre, fra, francés, französisch, francese, frans",
    "de": "ger, deu, tysk, tyska, niemiecki, немецкий, alemán, allemand, tedesco, duits",
    "it": "italien, italienisch, italiaans",
    "pt": "portugués, portugais, portugiesisch, portoghese, portugees",
    "nl": "neerlandés, néerlandais, niederländisch, olandese, holandés",
    "ru": "rus, russisch, russe",
}
_ANY_LANGUAGE = re.compile(
    r"\w{2,8}(?:isch|sk[aiy]?)|(?:lat|norw|dan|czec|hunga|roma|ukra|arab|hebr|japa|chin|kore|viet|"
    r"indon|pers|cata|croa|serb|slov|bulg)\w{0,4}(?:in|ijn|ian|ean|ish|ese|ic|ew|h|ak|lan)|"
    r"almanca|fransizca|anglictina|nemcina|cestina|nemet|magyar|saksa"
)
"""What the name of a further language may look like."""


def plain(heading: str) -> str:
    """Return a heading without its case, accents and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", ENGLISH.fold(heading[:100])))


_ROLES = {plain(name): role for role, names in _NAMES.items() for name in names.split(",")} | {
    plain(name): code
    for code, language in LANGUAGES.items()
    for name in (language.name, language.own_name, *_LANGUAGE_NAMES.get(code, "").split(","))
    if name
}


def role_of(heading: str) -> str | None:
    """Return `word`, `hint`, `option`, `other` or a language's code for a usual heading."""
    if heading.strip() in ("#", "N°", "n°", "№"):
        return "other"
    if heading.isupper() and heading.strip().lower() in LANGUAGES:
        return heading.strip().lower()
    heading = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    name = plain(re.split(r"\s-\s|(?<=\w)\s?\(", heading)[0])
    if re.fullmatch(r"(?:answer|option|choice) [1-6a-f]", name):
        return "option"
    first, last = name.partition(" ")[0], re.sub(r"^\S* (?:(?:in|en|auf) )?", "", name)
    # "Spelling word" and "Spanish term" are headings; "a word" and "last word" are not.
    return _ROLES.get(name) or (_ROLES.get(last) if first in _ROLES else None)


def names_languages(cells: list[str]) -> bool:
    """Return whether a row names two languages, as `norsk, engelsk` does."""
    names = [plain(cell).partition(" ")[0] for cell in cells[:50]]
    known = [name for name in names if _ROLES.get(name, name) in LANGUAGES]
    return bool(known) and len({*known, *filter(_ANY_LANGUAGE.fullmatch, names)}) > 1


def names_a_list(line: str) -> bool:
    """Return whether a line reads like `Spelling words` or `My animal list`."""
    words = plain(line).split()
    return len(words) > 1 and not _LIST_WORDS.isdisjoint(words)
