"""Response windows: a pause in which other players may answer an action.

In a `response_window` each response takes effect at once and gets no answer itself. In a
`response_chain` a response can be answered in turn, and the last one made takes effect first.
A seat with nothing to respond with is not asked, which the others can notice.
"""

load("@std/seats.star", "others")

def response_window(seats, prompt, options, resolve, *, name = "response", about = None, seen_by = None):
    """Gives each seat in order one chance to respond, and returns the responses by seat.

    `options(seat)` lists what a seat may do, besides "pass", when its chance comes.
    `resolve(seat, response)` carries a response out before the next seat is asked.

    Example:
        response_window(["p1", "p2"], "Respond?", lambda seat: ["duck"], say, about = "volley")
    """
    responses = {}
    for seat in seats:
        response = ask_optional(seat, prompt, options(seat), name = name, about = about, seen_by = seen_by)
        if response != None:
            responses[seat] = response
            resolve(seat, response)
    return responses

def response_chain(seats, prompt, options, seat, action, *, pay = None, name = "response", seen_by = None):
    """Lets the `seats` answer an action by `seat`, and answer each answer. It returns the links, oldest first.

    A link is a record of the `seat`, its `action`, the link that it is a response `to`, and whether
    it is `cancelled`. The newest link is offered to the other seats, clockwise from its maker,
    until one responds or all pass. `options(seat, link)` lists what a seat may answer it with.
    `pay(link)` runs as a response is made, so that a card cannot be played twice. Nothing takes
    effect until `resolve_chain`. Each question is `about` the link that it answers.

    Example:
        cards = {"p1": ["veto"], "p2": ["veto"]}
        chain = response_chain(["p1", "p2"], "Respond?", lambda seat, link: cards[seat], "p1", "raid",
                               pay = lambda link: cards[link.seat].remove(link.action))
    """
    chain = [record(seat = seat, action = action, to = None, cancelled = False)]
    waiting = others(seats, seat)
    while waiting:
        responder = waiting.pop(0)
        link = chain[-1]
        response = ask_optional(responder, prompt, options(responder, link), name = name, about = link, seen_by = seen_by)
        if response != None:
            chain.append(record(seat = responder, action = response, to = link, cancelled = False))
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

        chain = response_chain(["p1", "p2"], "Respond?", lambda seat, link: [], "p1", "raid")
        resolve_chain(chain, resolve)  # => True
    """
    for link in reversed(chain):
        if not link.cancelled:
            resolve(link)
    return not chain[0].cancelled
