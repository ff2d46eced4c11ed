cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.search.endgame cimport layout
from wordrack.engine.kernel.search.endgame.board cimport HashedBoard
from wordrack.engine.kernel.search.endgame.line_moves cimport LineMoveCache
from wordrack.engine.kernel.search.endgame.line_moves cimport LineMoveGenerator
from wordrack.engine.kernel.search.endgame.racks cimport Racks
from wordrack.engine.kernel.search.endgame.search cimport Search
from wordrack.engine.kernel.search.endgame.transposition_table cimport TranspositionTable
from wordrack.engine.kernel.search.state cimport State


@cython.final
cdef class Endgame:
    cdef readonly Search search
    cdef readonly i64 point
    cdef Racks _racks
    cdef HashedBoard _board
    cdef LineMoveCache _cache
    cdef list _history
    cdef i64 _mine, _theirs, _key, _passes_left, _scoreless_limit

    cdef _load(self, State state, i64 memory, stop)
    cpdef bint is_over(self) noexcept
    cpdef i64 ending_value(self, i64 points) noexcept
    cpdef i64 passed_out_value(self) noexcept
    cpdef list plays(self, i64 most, i64 kept)
    @cython.locals(score=i64, bound=i64)
    cpdef i64 test(self, tuple turn, i64 target, i64 width) except? -1
    cpdef tuple best(self, i64 value, i64 width)
    @cython.locals(tiles=i64)
    cpdef push(self, tuple turn)
    cpdef pop(self)
    cpdef deal(self, bytes mine, bytes theirs)
    cdef i64 _part(self, i64 rack, bytes tiles) except -1
    cdef bint _pass_ends(self) noexcept
    cdef i64 _final_value(self) noexcept
    cdef list _outs(self, i64 live)
    cdef tuple _turn(self, i64 play)
