// What oracles and protocols can use. Keep this file beside them, and the editor completes and checks their code.

declare module "rummage" {
  /** Adds a requirement. `check` is called after every step, and calls `fail` for each fault. */
  export function oracle(name: string, check: (step: Judgement) => void, settings?: { severity?: Severity }): void;

  /** Offers script lines to the explorer as one action, on the screens where `when` holds. */
  export function flow(
    name: string,
    flow: { when: Selector | ((given: { state: State; app: App }) => unknown); do: string },
  ): void;

  /** Adds texts that the explorer now and then enters in fields of free text. */
  export function suggest(...texts: string[]): void;

  /** Returns `text`, and throws if it is not a selector: at the top of a file, that stops the run before it starts. */
  export function selector(text: string): Selector;

  /** Returns `defaults`, overridden for an oracle of the library by its settings. */
  export function options<Options extends object>(defaults: Options): Options;

  /**
   * Picks widgets, in one of two ways.
   * - Roles: `"image"`, `"button, link"`. Also `"control"`, for all that can be operated, and `"textrun"`, for the
   *   widgets that hold each piece of the screen's text exactly once.
   * - A clue, as in scripts: `'"Delete" near "Invoice 7"'`, `'the text box below "Email"'`.
   */
  export type Selector = Role | "control" | "textrun" | (string & {});

  /** An error fails the run; a warning does not. */
  export type Severity = "error" | "warning";

  /** An action, and what followed. */
  export interface Step {
    /** The screen after the action, once it has settled. */
    readonly state: State;
    /** The screen before it; undefined on a sequence's first step. */
    readonly before: State | undefined;
    /** Undefined when the screen was only looked at again. Its widgets are those of `before`. */
    readonly action: Action | undefined;
    /** Whether the action was of this kind and, if a target is given, on that. */
    did(kind: ActionKind, target?: Selector): boolean;
    /** The widgets that appeared or differ, other than by moving. On the first step, all of them. */
    readonly changed: Changes;
    /** `changed`, and all that is inside a widget whose background or opacity changed. */
    readonly repainted: Changes;
    /** Screens that were shown on the way to `state`, oldest first. */
    readonly glimpses: State[];
    /** Widgets that appeared in `glimpses` and are gone from `state`, such as a toast. */
    readonly glimpsed: Changes;
    readonly requests: Request[];
    readonly logs: Log[];
    readonly app: App;
  }

  /** What an oracle is given. */
  export interface Judgement extends Step {
    /**
     * Reports a fault. Numbers and "quoted text" in the message do not split one finding into many. There is one
     * finding for each `sort`, which is the widget's unless you name another, such as `widget.family` or a colour.
     */
    fail(message: string, widget?: Widget, sort?: string): void;
    /**
     * Requires that `happened` holds now, or comes to hold within `duration` (`"500ms"`, `"2s"`) while the tester keeps
     * still. `what` goes into the finding's message.
     */
    within(duration: string, what: string, happened: (later: Step) => unknown, widget?: Widget): void;
    /** The oracle's own object, empty at the start of each sequence. */
    // biome-ignore lint/suspicious/noExplicitAny: it holds whatever the oracle puts there
    readonly memory: Record<string, any>;
  }

  /** A read-only array, from which `all` selects faster than a loop can. */
  export interface Changes extends ReadonlyArray<Widget> {
    all(selector?: Selector): Widget[];
  }

  /** The screen at one moment. */
  export interface State {
    readonly root: Widget;
    readonly title: string;
    /** Empty on platforms that have no addresses. */
    readonly address: string;
    /** All the text, a line for each block of it. */
    readonly text: string;
    /** The part of the window's content that is scrolled into view. */
    readonly viewport: Box;
    readonly windows: number;
    readonly canGoBack: boolean;
    readonly canGoForward: boolean;
    /** The selected widgets, or all, in reading order. */
    all(selector?: Selector): Widget[];
    /** The widget that a script would mean by a clue, or else the first that is selected. */
    find(selector: Selector): Widget | undefined;
    /** The same screen, less the selected widgets and what they hold. */
    without(selector: Selector): State;
  }

  /** One thing on the screen, or a container. Hidden things are not widgets; those scrolled out of view are. */
  export interface Widget extends Readonly<Record<WidgetState, boolean>> {
    /** The same on every screen that the widget is on. */
    readonly id: number;
    readonly role: Role;
    /** The accessible name. */
    readonly label: string;
    readonly labelFrom: "" | "content" | "caption" | "author" | "placeholder" | "tooltip";
    /** What it shows, if it holds nothing but text and inline markup. */
    readonly text: string;
    /** All the text inside it, a line for each block. */
    readonly allText: string;
    /** The label, or else the text. */
    readonly name: string;
    /** A field's content, or a combo box's chosen option. */
    readonly value: string;
    readonly placeholder: string;
    readonly tooltip: string;
    /** The address that a link leads to, or that an image shows. */
    readonly link: string;
    /** The role and the toolkit's class, such as `button button.primary`. Findings are split by it. */
    readonly sort: string;
    /** The class without its variants: `button.btn` for `button.btn.btn-danger`. */
    readonly family: string;
    readonly box: Box;
    readonly style: Style;
    /** What the eye gets, through every translucent layer. Undefined where a picture shows through. */
    readonly colors: { readonly text: string; readonly background: string; readonly contrast: number } | undefined;
    readonly states: WidgetState[];
    readonly offers: Gesture[];
    /** Undefined unless the widget takes a value. */
    readonly field: Field | undefined;
    readonly parent: Widget | undefined;
    readonly children: Widget[];
    /** The selected widgets within this one, itself included. */
    all(selector?: Selector): Widget[];
    find(selector: Selector): Widget | undefined;
    matches(selector: Selector): boolean;
    /** This widget or its nearest ancestor that is selected. */
    closest(selector: Selector): Widget | undefined;
    /** The widgets within this one that are of the sort of `model`. */
    like(model: Widget): Changes;
    /** The other runs of text whose boxes cross this widget's. */
    overlapping(): Widget[];
    /** The role and the name, for a message: `button "Save"`. */
    toString(): string;
  }

  // biome-ignore format: a list of words
  export type Role =
    | "window" | "dialog" | "frame" | "group" | "form" | "navigation" | "menu" | "list" | "listitem" | "table" | "row"
    | "cell" | "header" | "heading" | "text" | "code" | "alert" | "image" | "canvas" | "progress" | "button" | "link"
    | "textbox" | "checkbox" | "radio" | "combobox" | "option" | "slider" | "tab" | "menuitem" | "filechooser";

  // biome-ignore format: a list of words
  export type WidgetState =
    | "disabled" | "covered" | "checked" | "selected" | "expanded" | "focused" | "readonly" | "required" | "invalid"
    | "caption" | "decorative" | "clipped" | "submits" | "native" | "busy";

  // biome-ignore format: a list of words
  export type Gesture =
    | "click" | "doubleclick" | "rightclick" | "hover" | "edit" | "select" | "check" | "scroll" | "drag" | "drop"
    | "upload" | "keys" | "longpress" | "swipe" | "pinch" | "twist" | "turn";

  // biome-ignore format: a list of words
  export type ActionKind =
    | "open" | "click" | "doubleclick" | "rightclick" | "hover" | "enter" | "select" | "check" | "uncheck" | "press"
    | "scroll" | "drag" | "upload" | "back" | "forward" | "reload" | "accept" | "dismiss" | "close" | "wait"
    | "longpress" | "swipe" | "pinch" | "twist" | "turn";

  /** In pixels from the corner of the window's content. */
  export type Box = Readonly<Record<"x" | "y" | "width" | "height" | "right" | "bottom", number>>;

  /** The widget's own paint. A colour is `#rrggbb`, or `#rrggbbaa` if it is translucent. */
  export interface Style {
    readonly color: string;
    readonly background: string;
    /** An image or a gradient is painted over the background. */
    readonly pictured: boolean;
    readonly opacity: number;
    readonly fontFamily: string;
    /** In pixels. */
    readonly fontSize: number;
    /** 400 is normal, 700 bold. */
    readonly fontWeight: number;
  }

  /** The values that a widget accepts. */
  export interface Field {
    /** text, multiline, password, email, url, tel, search, number, range, date, time, color, file, choice, … */
    type: string;
    name: string;
    purpose: string;
    pattern: string;
    min: string;
    max: string;
    step: string;
    minLength: number;
    /** 0: no limit. */
    maxLength: number;
    accept: string;
    options: string[];
  }

  export interface Action {
    readonly kind: ActionKind | "flow";
    readonly target: Widget | undefined;
    /** Where a drag drops its target. */
    readonly destination: Widget | undefined;
    /** What is entered, chosen, pressed or opened; a flow's name. Empty until made up, if the explorer is to make it up. */
    readonly text: string;
  }

  /** An action as a script writes it: `{ kind: "press", text: "Escape" }`. */
  export type NewAction = Pick<Action, "kind"> & Partial<Action>;

  export interface Request {
    method: string;
    url: string;
    purpose: "page" | "frame" | "data" | "script" | "resource";
    /** 0 if there was no answer, and then `failure` says why. */
    status: number;
    failure?: string;
    mediaType?: string;
  }

  export interface Log {
    level: "uncaught" | "error" | "warning" | "info";
    message: string;
    stack: { function: string; file: string; line: number; column: number }[];
  }

  /** The running app, to look at. */
  export interface App {
    /** The latest screen. */
    readonly state: State;
    /** The number of actions in this sequence. */
    readonly steps: number;
    /**
     * Runs a function in the page, with arguments and a result that JSON can carry. A promise is awaited. The function
     * sees none of the script's variables. Returns undefined while the page is stopped by a native dialog.
     */
    evaluate<Args extends unknown[], Result>(
      run: (...args: Args) => Result,
      ...args: Args
    ): Awaited<Result> | undefined;
    evaluate(source: string): unknown;
    /**
     * The HTTP status of a link's target or of an address, fetched once in a run and without cookies. Undefined if it is
     * out of scope, is avoided by the settings, or does not answer, and for a link that may fail only for want of a login.
     */
    status(target: Widget | string): number | undefined;
  }

  /** The running app, to act on. What is done is judged, and goes into the scripts of later findings. */
  export interface Driver extends App {
    /** Follows script lines, waiting for their widgets. Throws if one cannot be followed. */
    do(lines: string): void;
    perform(action: NewAction): void;
  }

  export interface Verdict {
    /** Left out in a verdict of the hook's own, whose oracle is then "protocol". */
    readonly oracle?: string;
    message: string;
    severity?: Severity;
    widget?: Widget;
    request?: Request | null;
  }

  /** What a protocol file may export. Each hook is handed `builtin`, to call, wrap or leave out. */
  export interface Protocol {
    startSystem(given: { app: Driver; builtin(): void }): void;
    beginSequence(given: { app: Driver; builtin(): void }): void;
    getState(given: { app: Driver; builtin(): State }): State;
    deriveActions(given: { app: Driver; state: State; builtin(state?: State): Action[] }): NewAction[];
    selectAction(given: {
      app: Driver;
      state: State;
      actions: Action[];
      builtin(among?: NewAction[]): Action;
    }): NewAction;
    executeAction(given: { app: Driver; action: Action; builtin(action?: NewAction): void }): void;
    getVerdicts(given: Step & { builtin(): Verdict[] }): Verdict[];
    moreActions(given: { app: Driver; builtin(): boolean }): boolean;
    finishSequence(given: { app: Driver; builtin(): void }): void;
    stopSystem(given: { app: Driver; builtin(): void }): void;
  }
}

/** A script's source as text, to run in the page: `import source from "axe-core/axe.min.js?text"`. */
declare module "*?text" {
  const source: string;
  export default source;
}
