"""Double clicks and double key presses that are as quick on a busy machine as on an idle one."""

import contextlib

from playwright.sync_api import expect

STOP_TIME = """() => {
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    window.stopped = performance.now();
    performance.now = () => stopped;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => stopped, configurable: true });
    window.startTime = () => {
        delete performance.now;
        Object.defineProperty(Event.prototype, "timeStamp", stamp);
    };
}"""


@contextlib.contextmanager
def stopped_time(page):
    """The page's time stands still, but for the milliseconds given to the function that this yields."""
    page.evaluate(STOP_TIME)
    try:
        yield lambda ms: page.evaluate("ms => { stopped += ms }", ms)
    finally:
        page.evaluate("startTime()")


def middle(target):
    expect(target).to_be_visible()
    target.hover()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def twice(page, act, then, gap=300):
    """The worst case: the second half comes after `then` has seen the first one's result on the screen."""
    with stopped_time(page) as passes:
        act()
        then()
        passes(gap)
        act()


def double_click(target, then, gap=300):
    point = middle(target)
    twice(target.page, lambda: target.page.mouse.click(*point), then, gap)


def double_enter(page, then, gap=300):
    twice(page, lambda: page.keyboard.press("Enter"), then, gap)
