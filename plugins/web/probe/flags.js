// The bits of gui.States, gui.Gestures and the values of gui.LabelSource.

/** @param {string} name */
const state = (name) => 1 << CONFIG.states.indexOf(name);
/** @param {string} name */
const gesture = (name) => 1 << CONFIG.gestures.indexOf(name);

export const DISABLED = state("disabled");
export const COVERED = state("covered");
export const CHECKED = state("checked");
export const SELECTED = state("selected");
export const EXPANDED = state("expanded");
export const FOCUSED = state("focused");
export const READONLY = state("readonly");
export const REQUIRED = state("required");
export const INVALID = state("invalid");
export const CAPTION = state("caption");
export const DECORATIVE = state("decorative");
export const CLIPPED = state("clipped");
export const SUBMITS = state("submits");
export const BUSY = state("busy");

export const CLICK = gesture("click");
export const DOUBLE_CLICK = gesture("doubleclick");
/** On a touch screen, a long press asks for the context menu. */
export const RIGHT_CLICK = gesture(CONFIG.touch ? "longpress" : "rightclick");
export const HOVER = gesture("hover");
export const EDIT = gesture("edit");
export const SELECT = gesture("select");
export const CHECK = gesture("check");
export const SCROLL = gesture("scroll");
export const DRAG = gesture("drag");
export const DROP = gesture("drop");
export const UPLOAD = gesture("upload");
export const KEYS = gesture("keys");
export const LONG_PRESS = gesture("longpress");
export const SWIPE = gesture("swipe");
export const PINCH = gesture("pinch");
export const TWIST = gesture("twist");
export const TURN = gesture("turn");

// What an element listens for on a touch screen. These are never offered.
export const FINGER_DOWN = 1 << 28;
export const FINGER_MOVES = 1 << 29;
export const FINGER_UP = 1 << 30;

export const FROM_NOWHERE = 0;
export const FROM_CONTENT = 1;
export const FROM_CAPTION = 2;
export const FROM_AUTHOR = 3;
export const FROM_PLACEHOLDER = 4;
export const FROM_TOOLTIP = 5;
