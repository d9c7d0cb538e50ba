"""What a roster's headings say: what is in each column, and which course system wrote them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from holecard.league.students.spelling import folded

NAME, FIRST, LAST, ID, LOGIN = ROLES = "name", "first", "last", "id", "login"

_MOODLE_EMAIL = (
    "Email address, E-Mail-Adresse, Adresse de courriel, Dirección de correo, Dirección Email, Endereço de email, "
    "Indirizzo email, E-mailadres, E-postadress, E-postadresse, Sähköpostiosoite, E-mailová adresa, E-posta adresi, "
    "Адрес электронной почты, メールアドレス, 电子邮件地址"
)
_MOODLE_PARTICIPANT = "Identifier, Identifiant, Identificador, Identificativo"
_OTHER_LANGUAGES = {
    FIRST: "Vorname, Prénom, Voornaam, Förnamn, Fornavn, Etunimi, Imię, Křestní jméno, Ad, Adı, Имя, 名, 名字",
    LAST: "Nachname, Nom de famille, Achternaam, Apellido, Apellidos, Sobrenome, Apelido, Cognome, Efternamn, "
    "Efternavn, Etternavn, Sukunimi, Nazwisko, Příjmení, Soyad, Soyadı, Фамилия, 姓, 姓氏",
    NAME: "Nom, Nombre, Nome, Naam, Vollständiger Name, Nom complet, Nombre completo, Nome completo, Volledige naam, "
    "Imię i nazwisko, Полное имя, ФИО, 姓名, 氏名",
    ID: f"{_MOODLE_PARTICIPANT}, Matrikelnummer, ID-Nummer, Numéro d'identification, Numéro étudiant, Número de ID, "
    "Número de identificação, Codice identificativo, Tunnistenumero, Numer ID, ID numarası, Индивидуальный номер, "
    "IDナンバー, 学号",
    LOGIN: f"{_MOODLE_EMAIL}, Courriel, Anmeldename, Nom d'utilisateur, Nombre de usuario, Gebruikersnaam",
}
_ENGLISH = {
    FIRST: r"(student|legal|preferred)?(first|given|fore)names?|first",
    LAST: r"(student|legal)?(last|family|sur)names?|last",
    NAME: r"(students?|participant|learner|user(?=full))?(full|display|sortable)?names?(lastfirst|firstlast)?"
    r"|students?|participants?|learners?",
    ID: r"(student|user|sisuser|canvas|canvasuser|orgdefined|matriculation)?(id|idnumber)|sid"
    r"|(student|matriculation|roll)(number|no|nr)",
    LOGIN: r"(student)?e?mail(address)?|(sis)?login(id)?|(github)?username|netid",
}


def _folded_list(headings: str) -> list[str]:
    return [folded(heading) for heading in headings.split(",")]


_PATTERNS = {role: re.compile("|".join([_ENGLISH[role], *_folded_list(_OTHER_LANGUAGES[role])])) for role in ROLES}


def role_of(heading: str) -> str:
    """Empty if the heading is not known."""
    plain = folded(heading)
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(plain)), "")


def known_headings(cells: Sequence[str]) -> int:
    """How many there are, if this row holds a roster's headings. "James, Last" is a student."""
    known = {cell: role for cell in cells if (role := role_of(cell))}
    names = any(role == NAME or (role != LOGIN and "name" in folded(cell)) for cell, role in known.items())
    alone = len(cells) == 1 and folded(cells[0]) in ("id", "studentid", "email", "emailaddress")
    return len(known) if names or alone or len(known) > 1 else 0


def system_of(headings: Sequence[str]) -> str:
    """The course system that exports these headings, or nothing."""
    plain, roles = list(map(folded, headings)), list(map(role_of, headings))
    if {"student", "id"} <= set(plain) and {"sisuserid", "sisloginid", "section"} & set(plain):
        return "canvas"
    if plain[:3] == ["lastname", "firstname", "id"] and "sisloginid" in plain:
        return "canvas"
    if {"identifier", "githubusername"} <= set(plain):
        return "github"
    if {"orgdefinedid", "endoflineindicator"} & set(plain):
        return "brightspace"
    if {"username", "lastaccess"} <= set(plain):
        return "blackboard"
    if {"sid", "email"} <= set(plain):
        return "gradescope"
    is_worksheet = roles[:2] == [ID, NAME] and plain[0] in _folded_list(_MOODLE_PARTICIPANT)
    has_email = set(plain) & set(_folded_list(_MOODLE_EMAIL))
    return "moodle" if is_worksheet or (has_email and (roles[:2] == [ID, NAME] or {FIRST, LAST} & {*roles[:2]})) else ""


@lru_cache
def is_download_number(heading: str, system: str) -> bool:
    """Whether this column has the number that the system puts in the names of students' files."""
    return folded(heading) in {"canvas": ["id"], "moodle": _folded_list(_MOODLE_PARTICIPANT)}.get(system, ())
