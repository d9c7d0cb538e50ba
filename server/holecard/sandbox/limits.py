"""What an agent may use. docs/teachers/sandbox.md lists these for people."""

BANK_SECONDS = 4.0
SECONDS_PER_DECISION = 0.05
LOAD_SECONDS = 6.0
BUSY_MACHINE_SECONDS = 2.0
"""The most that one wait is stretched because other programs had the processor. A hang then still costs under 15 s."""

MEMORY_MB = 512
ADDRESS_SPACE_MB = 4096
FOLDER_MB = 164
OPEN_FILES = 256
NEW_PROCESSES = 256

OUTPUT_BYTES = 1_000_000
"""For one decision."""
ANSWER_BYTES = 100_000

LOST_PROCESSES = 3
"""Lost processes, by time-out, exit, memory or flooding, that retire an agent."""
FAULTS_IN_A_ROW = 10
