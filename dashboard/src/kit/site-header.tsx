import { History, Layers, type LucideIcon, Play, ShieldCheck, Trophy } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Avatar } from './avatar.tsx';
import { ButtonLink } from './button.tsx';
import { Link } from './link.tsx';
import { useSignInAddress } from '@/session/return-address.ts';
import { useSession } from '@/session/session.tsx';
import { Logo } from './logo.tsx';
import styles from './site-header.module.css';
import { ThemeSwitch } from './theme-switch.tsx';

interface Section {
  readonly label: string;
  readonly href: string;
  readonly Icon: LucideIcon;
  readonly paths: RegExp;
  readonly isForAdmins?: true;
}

const sections: readonly Section[] = [
  { label: 'Play', href: '/', Icon: Play, paths: /^\/($|play|host|join|tv)(\/|$)/ },
  { label: 'Decks', href: '/decks/', Icon: Layers, paths: /^\/decks/ },
  { label: 'History', href: '/history/', Icon: History, paths: /^\/(history|players)/ },
  { label: 'Leagues', href: '/leagues/', Icon: Trophy, paths: /^\/leagues/ },
  { label: 'Admin', href: '/admin/', Icon: ShieldCheck, paths: /^\/admin/, isForAdmins: true },
];

export function SiteHeader(): ReactNode {
  const path = usePathname();
  const { viewer } = useSession();
  const shown = sections.filter((section) => !section.isForAdmins || viewer?.isAdmin);
  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#content">
        Skip to the content
      </a>
      <Logo />
      <nav className={styles.sections} aria-label="Main">
        {shown.map(({ label, href, Icon, paths }) => (
          <Link key={href} href={href} aria-current={paths.test(path) ? 'page' : undefined}>
            <Icon />
            {label}
          </Link>
        ))}
      </nav>
      <div className={styles.tools}>
        <ThemeSwitch />
        <AccountLink />
      </div>
    </header>
  );
}

function AccountLink(): ReactNode {
  const { token, viewer } = useSession();
  const signIn = useSignInAddress('/sign-in/');
  if (token === null)
    return (
      <ButtonLink href={signIn} size="small">
        Sign in
      </ButtonLink>
    );
  if (!viewer) return null;
  return (
    <Link href="/account/" className={styles.account} aria-label={`Account: ${viewer.name}`}>
      <Avatar name={viewer.name} />
      <span className={styles.accountName}>{viewer.name}</span>
    </Link>
  );
}
