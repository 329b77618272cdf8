% An addition to actors.lp that changes no answer: a running tally of the far bank. Without it,
% clingo spends nearly all its time on pigeonhole proofs that short horizons carry too few people.
#program base.
tally(0,0).

#program step(t).
load(K,t) :- K = #count { P : aboard(P,t) }, K = 1..seats.
tally(N+K,t) :- tally(N,t-1), load(K,t), t \ 2 = 1, N+K <= 2*n.
tally(N-K,t) :- tally(N,t-1), load(K,t), t \ 2 = 0, N >= K.
:- tally(N,t), not N { far(P,t) : person(P) } N.

#program check(t).
:- query(t), not tally(2*n,t).
