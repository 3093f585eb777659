"""Response windows: a pause in which other players may answer an action.

In a `response_window` each response takes effect at once and gets no answer itself. In a
`response_chain` a response can be answered in turn, and the last one made takes effect first.
A seat with nothing to respond with is not asked, which the others can notice.
"""

load("@std/seats.star", "others")

def ask_response(seat, options, to = None, prompt = "Respond?", name = "response"):
    """Asks a seat for one of a list of options or "pass". It returns `None` for a pass or an empty list.

    Views and bots get `to`, the thing being answered, as the question's `about`.

    Example:
        if ask_response("p2", ["dodge"], to = "arrow"):
            say("p2 dodges")
    """
    if not options:
        return None
    response = ask(seat, prompt, list(options) + ["pass"], name = name, about = to)
    return None if response == "pass" else response

def response_window(seats, options, resolve, to = None, prompt = "Respond?", name = "response"):
    """Gives each seat in order one chance to respond, and returns the responses by seat.

    `options(seat)` lists what a seat may do when its chance comes. `resolve(seat, response)`
    carries a response out before the next seat is asked.

    Example:
        response_window(["p1", "p2"], lambda seat: ["duck"], say, to = "volley")
    """
    responses = {}
    for seat in seats:
        response = ask_response(seat, options(seat), to, prompt, name)
        if response != None:
            responses[seat] = response
            resolve(seat, response)
    return responses

def response_chain(seats, seat, action, options, pay = None, prompt = "Respond?", name = "response"):
    """Lets the `seats` answer an action by `seat`, and answer each answer. It returns the links, oldest first.

    A link is a record of the `seat`, its `action`, the link that it is a response `to`, and whether
    it is `cancelled`. The newest link is offered to the other seats, clockwise from its maker,
    until one responds or all pass. `options(seat, link)` lists what a seat may answer it with.
    `pay(link)` runs as a response is made, so that a card cannot be played twice. Nothing takes
    effect until `resolve_chain`.

    Example:
        cards = {"p1": ["veto"], "p2": ["veto"]}
        chain = response_chain(["p1", "p2"], "p1", "raid", lambda seat, link: cards[seat],
                               pay = lambda link: cards[link.seat].remove(link.action))
    """
    chain = [record(seat = seat, action = action, to = None, cancelled = False)]
    waiting = others(seats, seat)
    while waiting:
        responder = waiting.pop(0)
        response = ask_response(responder, options(responder, chain[-1]), chain[-1], prompt, name)
        if response != None:
            chain.append(record(seat = responder, action = response, to = chain[-1], cancelled = False))
            if pay:
                pay(chain[-1])
            waiting = others(seats, responder)
    return chain

def resolve_chain(chain, resolve):
    """Calls `resolve(link)` for each link that is not cancelled, newest first, and says whether the first action stood.

    To cancel what a link answers, `resolve` sets `link.to.cancelled = True`.

    Example:
        def resolve(link):
            if link.action == "veto":
                link.to.cancelled = True

        chain = response_chain(["p1", "p2"], "p1", "raid", lambda seat, link: [])
        resolve_chain(chain, resolve)  # => True
    """
    for link in reversed(chain):
        if not link.cancelled:
            resolve(link)
    return not chain[0].cancelled
