cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.bag cimport Bag
from wordrack.engine.kernel.generator cimport Generator
from wordrack.engine.kernel.leaves cimport Leaves
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.ranking cimport Ranking
from wordrack.engine.kernel.squares cimport Squares
from wordrack.engine.kernel.subracks cimport Subracks


@cython.final
cdef class Seat:
    cdef Generator generator
    cdef Leaves leaves
    cdef Subracks racks
    cdef Ranking ranking
    cdef bint by_equity
    cdef readonly i64 score


@cython.final
cdef class Duel:
    cdef Squares _board
    cdef Bag _bag
    cdef bytes _tiles
    cdef i64 _rack_size, _scoreless_limit, _seed, _serial, _scoreless

    cpdef play(self, Seat first, Seat second, i64 seed, i64 turns)
    cdef void _run(self, Seat first, Seat second, i64 turns) noexcept nogil
    @cython.locals(other_value=i64, most_exchanged=i64)
    cdef bint _turn(self, Seat seat, Seat other) noexcept nogil
    @cython.locals(rack=i64, position=i64)
    cdef i64 _chosen_tiles(self, Seat seat) noexcept nogil
    @cython.locals(square=i64, rack=i64, position=i64)
    cdef void _place(self, Seat seat) noexcept nogil
    @cython.locals(tiles=i64)
    cdef void _exchange(self, Seat seat, i64 rack) noexcept nogil
    @cython.locals(kept=i64, tile=i64, index=i64)
    cdef void _refill(self, Seat seat, i64 spent) noexcept nogil
