cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.search.endgame cimport layout
from wordrack.engine.kernel.search.endgame.board cimport HashedBoard
from wordrack.engine.kernel.search.endgame.line_totals cimport LineTotals
from wordrack.engine.kernel.search.endgame.racks cimport Racks


@cython.final
cdef class SlowPlay:
    cdef HashedBoard _board
    cdef Racks _racks
    cdef LineTotals totals
    cdef list _memory
    cdef i64 _rack_size, _bonus
    cdef i64* _best

    cdef i64 upper_bound(self, i64 mine, i64 theirs) noexcept nogil
    cdef inline void _find_groups(self, i64 full) noexcept nogil
    @cython.locals(best=i64, first_crossing=i64)
    cdef inline i64 _best_corner(self, i64 line, i64 record) noexcept nogil
    cdef inline void _split(self, i64 part) noexcept nogil
