// A stand-in for an LMS that holds a SCORM 1.2 page to Moodle's limits. `lms.refused` lists each call that broke one.
// `lms.stored` is the server's data, and `lms.delivered` lists each value that reached it, as `element=value`.
//
// As 'moodle', a commit sends only the values that have changed, marks them as sent first, and returns 'true' even if
// the request is lost: while the browser is offline, or `lms.dropping` is set. A completed attempt opens in review mode.
// As 'edx', each value is sent as it is set, and the status and the interaction count read as ''.
// While `lms.down` is set, every call returns 'false'.
globalThis.startLms = (data, product = 'moodle') => {
  const oneOf =
    (...words) =>
    (value) =>
      words.includes(value);
  const upTo = (length) => (value) => value.length <= length;
  const percentage = (value) => /^\d{1,3}(\.\d+)?$/.test(value) && Number(value) <= 100;
  const writable = {
    'cmi.core.lesson_status': oneOf('passed', 'completed', 'failed', 'incomplete', 'browsed'),
    'cmi.core.exit': oneOf('time-out', 'suspend', 'logout', ''),
    'cmi.core.lesson_location': upTo(255),
    'cmi.core.session_time': (value) => /^\d{2,4}:[0-5]\d:[0-5]\d(\.\d\d?)?$/.test(value),
    'cmi.core.score.raw': percentage,
    'cmi.core.score.min': percentage,
    'cmi.core.score.max': percentage,
    'cmi.suspend_data': upTo(4096),
    'cmi.interactions.n.id': (value) => /^[!-~]{1,255}$/.test(value),
    'cmi.interactions.n.type': oneOf(
      'true-false',
      'choice',
      'fill-in',
      'matching',
      'performance',
      'sequencing',
      'likert',
      'numeric',
    ),
    'cmi.interactions.n.weighting': percentage,
    'cmi.interactions.n.student_response': upTo(255),
    'cmi.interactions.n.result': oneOf('correct', 'wrong', 'unanticipated', 'neutral'),
  };
  const readable = [
    'cmi.core.student_id',
    'cmi.core.student_name',
    'cmi.core.lesson_location',
    'cmi.core.score.raw',
    'cmi.core.lesson_mode',
    'cmi.core.lesson_status',
    'cmi.suspend_data',
    'cmi.interactions._count',
  ];
  const unreported = product === 'edx' ? ['cmi.core.lesson_status', 'cmi.interactions._count'] : [];
  const reviewing = product === 'moodle' && data['cmi.core.lesson_status'] === 'completed';
  const lms = { stored: { ...data }, delivered: [], refused: [], stage: 'new', down: false, dropping: false };
  const values = {
    'cmi.core.lesson_status': 'not attempted',
    'cmi.interactions._count': '0',
    ...data,
    'cmi.core.lesson_mode': reviewing ? 'review' : 'normal',
  };
  const sentValues = { ...values };

  const answer = (allowed, call, action) => {
    if (!allowed) lms.refused.push(call);
    if (!allowed || lms.down) return 'false';
    action();
    return 'true';
  };
  const store = () => {
    for (const [name, value] of Object.entries(values)) {
      if (reviewing || sentValues[name] === value) continue;
      sentValues[name] = value;
      if (globalThis.navigator.onLine && !lms.dropping) {
        lms.stored[name] = value;
        lms.delivered.push(`${name}=${value}`);
      }
    }
  };

  globalThis.lms = lms;
  globalThis.API = {
    LMSInitialize: (none) =>
      answer(none === '' && lms.stage === 'new', 'initialize', () => {
        lms.stage = 'running';
      }),
    LMSCommit: (none) => answer(none === '' && lms.stage === 'running', 'commit', store),
    LMSFinish: (none) =>
      answer(none === '' && lms.stage === 'running', 'finish', () => {
        const untouched = values['cmi.core.lesson_status'] === 'not attempted';
        if (product === 'moodle' && untouched) values['cmi.core.lesson_status'] = 'completed';
        lms.stage = 'finished';
        store();
      }),
    LMSGetValue(name) {
      if (lms.stage !== 'running' || !readable.includes(name)) lms.refused.push(`get ${name}`);
      return unreported.includes(name) ? '' : (values[name] ?? '');
    },
    LMSSetValue(name, value) {
      const index = Number(/\.(\d+)\./.exec(name)?.[1] ?? -1);
      const count = Number(values['cmi.interactions._count']);
      const fits = typeof value === 'string' && writable[name.replace(/\.\d+\./, '.n.')]?.(value);
      return answer(lms.stage === 'running' && !reviewing && fits && index <= count, `${name}=${value}`, () => {
        values[name] = value;
        values['cmi.interactions._count'] = String(Math.max(count, index + 1));
        if (product === 'edx') store();
      });
    },
  };
};
