import { Refusal } from '../limits/gate.ts';
import type { Log } from '../log.ts';
import type { BoardLink } from './board.ts';

/** Longer than a query may take. */
const ANSWER_TIMEOUT_MS = 8000;

/** The member is gone, or does not have what it was thought to. Look again, and ask whoever has it now. */
export class Elsewhere extends Refusal {
  constructor() {
    super(503, 'That part of the server is changing over. Try again in a moment.', 1);
  }
}

/** Arguments and results must survive JSON. A `Refusal` that the handler throws is thrown to the caller. */
export type Procedure<Args, Result> = (member: string, args: Args) => Promise<Result>;

interface Failure {
  readonly status: number;
  readonly message: string;
  readonly retryAfter?: number;
  readonly elsewhere?: boolean;
}
type Message =
  | { readonly call: number; readonly from: string; readonly name: string; readonly args: unknown }
  | { readonly answers: number; readonly result?: unknown; readonly failure?: Failure };

/** Lets one member have another do something. A call to oneself is a plain call. */
export class Calls {
  readonly #link: BoardLink;
  readonly #self: string;
  readonly #log: Log;
  readonly #handlers = new Map<string, (args: never) => unknown>();
  readonly #waiting = new Map<number, (answer: { result?: unknown; failure?: Failure }) => void>();
  #callsMade = 0;

  constructor(link: BoardLink, self: string, log: Log) {
    this.#link = link;
    this.#self = self;
    this.#log = log;
    link.listen((text) =>
      this.#receive(text).catch((err) => log.error({ err }, 'a message from the fleet cannot be read')),
    );
  }

  /** Every member declares the same procedures. */
  declare<Args, Result>(name: string, handle: (args: Args) => Result | Promise<Result>): Procedure<Args, Result> {
    this.#handlers.set(name, handle);
    return async (member, args) =>
      member === this.#self ? handle(args) : (this.#call(member, name, args) as Promise<Result>);
  }

  async #call(member: string, name: string, args: unknown): Promise<unknown> {
    const call = ++this.#callsMade;
    const gone = { failure: failureOf(new Elsewhere()) };
    const { result, failure } = await new Promise<{ result?: unknown; failure?: Failure }>((resolve) => {
      const timer = setTimeout(
        () => settle({ failure: { ...gone.failure, elsewhere: false } }),
        ANSWER_TIMEOUT_MS,
      ).unref();
      const settle: typeof resolve = (answer) => {
        clearTimeout(timer);
        this.#waiting.delete(call);
        resolve(answer);
      };
      this.#waiting.set(call, settle);
      this.#send(member, { call, from: this.#self, name, args }).then((heard) => heard || settle(gone));
    });
    if (!failure) return result;
    const { elsewhere, status, message, retryAfter } = failure;
    if (elsewhere || typeof message !== 'string') throw new Elsewhere();
    throw new Refusal(status, message, typeof retryAfter === 'number' ? retryAfter : undefined);
  }

  async #receive(text: string): Promise<void> {
    const message: Message = JSON.parse(text);
    if ('answers' in message) return this.#waiting.get(message.answers)?.(message);
    const { call, from, name, args } = message;
    try {
      // A node of an earlier release may lack it.
      const handle = this.#handlers.get(name);
      if (!handle) throw new Elsewhere();
      await this.#send(from, { answers: call, result: await handle(args as never) });
    } catch (err) {
      if (!(err instanceof Refusal)) this.#log.error({ err, name }, 'a call failed');
      const refusal = err instanceof Refusal ? err : new Refusal(500, 'The server failed.');
      await this.#send(from, { answers: call, failure: failureOf(refusal) });
    }
  }

  #send(member: string, message: Message): Promise<boolean> {
    return this.#link.board.send(member, JSON.stringify(message)).catch(() => false);
  }
}

function failureOf(refusal: Refusal): Failure {
  const retryAfter = Number(refusal.headers['Retry-After']) || undefined;
  return { status: refusal.statusCode, message: refusal.message, retryAfter, elsewhere: refusal instanceof Elsewhere };
}
