% Actors and agents, for clingo -c n=PAIRS -c seats=SEATS. The horizon rises by one crossing at a
% time in one process, so the first plan found is a shortest one.
#include <incmode>.

#program base.
pair(1..n).
person(actor(I); agent(I)) :- pair(I).

#program step(t).
% Odd crossings go to the far bank.
1 { aboard(P,t) : person(P), not far(P,t-1) } seats :- t \ 2 = 1.
1 { aboard(P,t) : far(P,t-1) } seats :- t \ 2 = 0.
far(P,t) :- aboard(P,t), t \ 2 = 1.
far(P,t) :- far(P,t-1), not aboard(P,t).

at(far,P,t) :- far(P,t).
at(near,P,t) :- person(P), not far(P,t).
at(boat,P,t) :- aboard(P,t).
has_agent(Place,t) :- at(Place,agent(_),t).
:- at(Place,actor(I),t), has_agent(Place,t), not at(Place,agent(I),t).

#program check(t).
:- query(t), person(P), not far(P,t).

#show aboard/2.
