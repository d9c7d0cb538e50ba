"""What the server and the coach's worker process say to each other. Each body is JSON."""

from msgspec import Raw

from holecard.rooms.worker_process import Message


class AdviceRequest(Message):
    situation: Raw


class ChartRequest(Message):
    rules: Raw


class CoachReply(Message):
    answer: Raw


CoachRequest = AdviceRequest | ChartRequest
