import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { IconButton } from './button.tsx';
import { chooseTheme, currentTheme, type Theme, watchTheme } from './theme.ts';

export function useTheme(): Theme {
  return useSyncExternalStore(watchTheme, currentTheme);
}

export function ThemeSwitch(): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <IconButton label={`Switch to the ${other} theme`} onClick={() => chooseTheme(other)}>
      {other === 'dark' ? <Moon /> : <Sun />}
    </IconButton>
  );
}
