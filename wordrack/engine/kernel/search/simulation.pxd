cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.search.kept_tiles cimport KeptTiles
from wordrack.engine.kernel.search.self_play cimport SelfPlay, StaticPlayer
from wordrack.engine.kernel.search.state cimport State


@cython.final
cdef class Simulation:
    cdef KeptTiles _kept
    cdef SelfPlay _game
    cdef State _state
    cdef i64 _own_leave, _other_leave
    cdef readonly object log

    @cython.locals(count=i64, iterations=i64, first_seed=i64, index=i64, iteration=i64, sample=i64)
    cpdef run(self, candidates, seeds, i64 plies)
    @cython.locals(played=i64)
    cdef void _play_on(self, i64 plies, i64* log, i64 at) noexcept nogil
    cdef void _log_move(self, StaticPlayer player, i64* log, i64 at) noexcept nogil
    cdef i64 _leave_of(self, StaticPlayer player) noexcept nogil
    @cython.locals(lead=i64)
    cdef void _write_sample(self, i64* results, i64 at) noexcept nogil
