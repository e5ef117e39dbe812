import pygame

from game.ui.art.store import RECENT_FETCHES, PictureStore


def megabyte():
    return pygame.Surface((512, 512), pygame.SRCALPHA)


def test_a_loop_larger_than_the_budget_is_drawn_once():
    store = PictureStore(budget=2, ceiling=8)
    first = [store.fetch(frame, megabyte) for frame in range(6)]
    assert all(store.fetch(frame, megabyte) is first[frame] for frame in range(6))


def test_the_ceiling_pushes_out_the_picture_used_longest_ago():
    store = PictureStore(budget=1, ceiling=2)
    kept, dropped = store.fetch("kept", megabyte), store.fetch("dropped", megabyte)
    store.fetch("kept", megabyte)
    store.fetch("new", megabyte)
    assert store.fetch("kept", megabyte) is kept
    assert store.fetch("dropped", megabyte) is not dropped


def test_pictures_out_of_use_are_let_go_down_to_the_budget():
    store = PictureStore(budget=2, ceiling=8)
    old = [store.fetch(frame, megabyte) for frame in range(3)]
    for _ in range(RECENT_FETCHES):
        store.fetch("current", megabyte)
    assert store.fetch(2, megabyte) is old[2]
    assert store.fetch(1, megabyte) is not old[1]
