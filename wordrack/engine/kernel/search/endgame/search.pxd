cimport cython
from cpython.pystate cimport PyThreadState
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.search.endgame cimport layout
from wordrack.engine.kernel.search.endgame.move_picker cimport MovePicker
from wordrack.engine.kernel.search.endgame.board cimport HashedBoard
from wordrack.engine.kernel.search.endgame.line_moves cimport LineMoveCache
from wordrack.engine.kernel.search.endgame.racks cimport Racks
from wordrack.engine.kernel.search.endgame.slow_play cimport SlowPlay
from wordrack.engine.kernel.search.endgame.transposition_table cimport TranspositionTable


@cython.final
cdef class Search:
    cdef LineMoveCache _cache
    cdef HashedBoard _board
    cdef Racks _racks
    cdef TranspositionTable _table
    cdef SlowPlay _slow_play
    cdef MovePicker picker
    cdef object _stop, _error
    cdef list _memory
    cdef bint _one_pass_ends, _is_released
    cdef PyThreadState* _thread
    cdef readonly bint proved, halted
    cdef public i64 limit
    cdef i64 move_id, _visits, _next_check, _next_stop, _release_at
    cdef i64* _killers

    cpdef i64 nodes(self) noexcept nogil
    cdef i64 run(
        self, i64 mine, i64 theirs, i64 key, bint pass_ends, i64 target, i64 width
    ) except? -1
    cdef i64 run_for_move(
        self, i64 mine, i64 theirs, i64 key, bint pass_ends, i64 target, i64 width
    ) except? -1
    cdef void _begin(self) noexcept
    cdef _finish(self)
    cdef inline i64 _position_key(self, i64 mine, i64 key, bint pass_ends) noexcept nogil
    cdef raise_pending(self)
    @cython.locals(answers=bint, is_leaf=bint)
    cdef i64 _visit(
        self, i64 square, i64 tiles, i64 mine, i64 theirs, i64 key, bint pass_ends, i64 target,
        i64 width
    ) noexcept nogil
    cdef i64 _search_moves(
        self, i64 mine, i64 theirs, i64 key, bint pass_ends, i64 target, i64 width, i64 hash_move
    ) noexcept nogil
    cdef inline bint _may_wait(self, i64 theirs, i64 margin) noexcept nogil
    @cython.locals(rank=i64, cost=i64, proved=bint)
    cdef inline i64 _try_plays(
        self, i64 first, i64 mine, i64 theirs, i64 key, i64 target, i64 width, i64 hash_move
    ) noexcept nogil
    cdef inline i64 _try(
        self, i64 move_id, i64 mine, i64 theirs, i64 key, i64 target, i64 width
    ) noexcept nogil
    cdef bint _must_halt(self) noexcept nogil
    cdef inline bint _is_exhausted(self) noexcept nogil
    cdef bint _ask_stop(self) noexcept with gil
