import pygame
import pytest


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.font.init()
    return pygame.display.set_mode((1000, 700))
