"""pygame's mixer can deadlock with Python's own lock, so this runs in a process that can be killed."""

import subprocess
import sys

STORM = """
import pygame
from game.ui.audio import Audio, Music

pygame.mixer.init(44100, buffer=64)
audio = Audio()
audio.wait_for_thread()
audio.music(Music.TITLE)
blip, played = pygame.mixer.Sound(buffer=bytes(64)), 0
while played < 500:
    played += blip.play() is not None
    for call in (audio.pause, audio.resume, lambda: audio.set_volumes(0.5, 0.5, 0.5)):
        call()
audio.close()
"""


def test_minimising_or_setting_the_volume_as_a_sound_ends_never_freezes():
    assert subprocess.run([sys.executable, "-c", STORM], capture_output=True, timeout=120).returncode == 0
