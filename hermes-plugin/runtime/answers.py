"""Takes an owner's answer, sent in a chat, to a call that waits for approval."""

from . import activity, approval_texts, hermes, questions
from .approval_texts import ALLOW, ANSWER_COMMAND, DECLINE
from .bot import Bot
from .commands import Command
from .parts import Origin
from .policy import Policy, standing_of
from .rules import Standing
from .verdict import Cause

# The same for a wrong code and a wrong person, so that a guest learns nothing from trying.
_NOT_ANSWERED = (
    "Nothing was answered. Only an owner can answer, in a direct message, and only while the "
    "question is open."
)


def is_answer(command: Command) -> bool:
    word = command.arguments.lower().split()[:1]
    return command.name == ANSWER_COMMAND and word in ([ALLOW], [DECLINE])


def take_answer(command: Command, origin: Origin, bot: Bot, policy: Policy) -> None:
    """The question lies in the profile that serves the guest's chat, which may not be the bot's."""
    word, *rest = command.arguments.lower().split()
    allows, code = word == ALLOW, " ".join(rest)
    for profile in ("", *hermes.profiles()):
        home = hermes.home_of(profile)
        question = questions.find(home, code)
        if question is None or question.platform != origin.platform:
            continue
        is_owner = standing_of(policy.rules(profile), origin) is Standing.OWNER
        if is_owner and questions.answer(home, question, allows=allows):
            outcome = "approved" if allows else "declined"
            activity.append(question._asdict(), outcome, Cause("approval", question.column), home)
            bot.reply(approval_texts.for_the_owner(question, allows=allows))
            bot.send(
                question.chat,
                approval_texts.for_the_guest(question, allows=allows),
                question.thread,
            )
            return
    bot.reply(_NOT_ANSWERED)
