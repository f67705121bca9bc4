"""One name for a fatal signal, whether a tool printed its number, its description, or a Mach or Windows code."""

from bot.text.pattern import Pattern

# Linux's numbers. macOS differs in SIGBUS, which is 10 there.
NUMBERS = {4: "SIGILL", 5: "SIGTRAP", 6: "SIGABRT", 7: "SIGBUS", 8: "SIGFPE", 10: "SIGBUS", 11: "SIGSEGV", 31: "SIGSYS"}
CRASH_SIGNALS = frozenset(NUMBERS.values())
EQUIVALENTS = {
    "EXC_BAD_ACCESS": "SIGSEGV",
    "EXC_BAD_INSTRUCTION": "SIGILL",
    "EXC_ARITHMETIC": "SIGFPE",
    "EXC_BREAKPOINT": "SIGTRAP",
    "EXC_CRASH": "SIGABRT",
    "EXCEPTION_ACCESS_VIOLATION": "SIGSEGV",
    "EXCEPTION_STACK_OVERFLOW": "SIGSEGV",
    "EXCEPTION_ILLEGAL_INSTRUCTION": "SIGILL",
    "EXCEPTION_INT_DIVIDE_BY_ZERO": "SIGFPE",
    "ACCESS VIOLATION": "SIGSEGV",
    "ILLEGAL INSTRUCTION": "SIGILL",
    "ILLEGAL HARDWARE INSTRUCTION": "SIGILL",
    "BUS ERROR": "SIGBUS",
    "C0000005": "SIGSEGV",
    "C00000FD": "SIGSEGV",  # stack overflow
    "C000001D": "SIGILL",
    "C0000094": "SIGFPE",
    "C0000374": "SIGABRT",  # heap corruption
    "C0000409": "SIGABRT",  # what abort() raises
    "80000003": "SIGTRAP",
}
# As the C library and the shells translate them.
_TRANSLATED = {
    "SIGSEGV": (
        "Speicherzugriffsfehler", "Erreur de segmentation", "Violación de segmento", "Falha de segmentação",
        "Errore di segmentazione", "Naruszenie ochrony pamięci", "Segmentatiefout", "Ошибка сегментирования",
        "段错误", "程式記憶體區段錯誤", "セグメンテーション違反", "セグメンテーションフォルト", "세그멘테이션 오류",
    ),
    "SIGABRT": (
        "Abgebrochen", "Abandon", "Abortado", "Annullato", "Аварийный останов", "已放弃", "已中止", "中止", "중지됨",
    ),
    "SIGILL": (
        "Ungültiger Maschinenbefehl", "Instruction non permise", "Instrucción ilegal", "Instrução ilegal",
        "Istruzione non consentita", "Недопустимая инструкция", "非法指令", "명령어가 잘못됨",
    ),
    "SIGBUS": ("Bus-Zugriffsfehler", "Erreur du bus", "Ошибка шины", "总线错误", "バスエラー", "버스 오류"),
    "SIGFPE": ("Gleitkomma-Ausnahme", "Exception en point flottant", "浮点数例外", "浮動小数点例外"),
}  # fmt: skip
TRANSLATIONS = {words: signal for signal, wordings in _TRANSLATED.items() for words in wordings}

SIGNAL = Pattern(r"\bSIG[A-Z]{3,6}\b")
EQUIVALENT = Pattern("(?i)" + "|".join(EQUIVALENTS))
DETAIL = Pattern(
    r"$|SIG[A-Z]+\b|EXC_[A-Z]|EXCEPTION_[A-Z]|code -?\d|(?:0x)?[cC8]0000[0-9a-fA-F]{3}"
    r"|(?i:(?:read |write )?access violation|segmentation|abort(?:ed)?(?: \(|$)|bus error|illegal instruction)"
    r"|(?i:floating.point exception)|Bad pointer dereference|SEGV on unknown address|System trap"
    r"|Caught fatal signal|Got a \w+ while"
)


def signal_name(number: int) -> str:
    """The name of a signal that means a crash, or "" for those that ask a process to stop."""
    return NUMBERS.get(number, "")


def find_signal(text: str) -> str:
    """The signal that a text names, outright or by a platform's equivalent; "" if it names none."""
    if signal := SIGNAL.search(text):
        return signal["all"]
    equivalent = EQUIVALENT.search(text)
    return EQUIVALENTS.get(equivalent["all"].upper(), "") if equivalent else ""


def is_signal_detail(message: str) -> bool:
    """Whether a signal's message is just a tool's wording of it, which says nothing about which bug this is."""
    return DETAIL.match(message) is not None or message.startswith(tuple(TRANSLATIONS))
