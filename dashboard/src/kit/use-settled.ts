import { useEffect, useState } from 'react';

const SETTLE_MS = 300;

/** The value once it has stopped changing, so that each keystroke is not a request. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(() => value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(() => value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
